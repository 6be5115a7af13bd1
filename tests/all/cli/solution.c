/* A solution of Baekjoon 12100 as a student would write it. -DSLIP=... gives it one mistake. */
#include <stdio.h>
#include <string.h>

enum slip {
    NONE,
    MERGES_TWICE,
    WRONG_END,
    ONE_MERGE,
    THREE_WAYS,
    FOUR_MOVES,
    SIX_MOVES,
    NOT_RESTORED,
    ONLY_AFTER_A_MOVE
};

static const enum slip slip = SLIP;
static int n, best, board[20][20];

/* The cell that is `at` cells from the wall. */
static int *cell(int way, int line, int at) {
    int index = way % 2 ? n - 1 - at : at;
    return way < 2 ? &board[index][line] : &board[line][index];
}

static void slide(int way) {
    for (int line = 0; line < n; line++) {
        int out[20], count = 0, may_merge = 0, merges = 0;
        for (int at = 0; at < n; at++) {
            int tile = *cell(way, line, slip == WRONG_END ? n - 1 - at : at);
            if (tile && may_merge && out[count - 1] == tile && !(slip == ONE_MERGE && merges)) {
                out[count - 1] *= 2;
                may_merge = slip == MERGES_TWICE;
                merges++;
            } else if (tile) {
                out[count++] = tile;
                may_merge = 1;
            }
        }
        for (int at = 0; at < n; at++) {
            *cell(way, line, at) = at >= count ? 0 : out[slip == WRONG_END ? count - 1 - at : at];
        }
    }
}

static void search(int made) {
    for (int at = 0; at < n * n && (made || slip != ONLY_AFTER_A_MOVE); at++) {
        best = board[at / n][at % n] > best ? board[at / n][at % n] : best;
    }
    if (made == (slip == FOUR_MOVES ? 4 : slip == SIX_MOVES ? 6 : 5)) {
        return;
    }
    int saved[20][20];
    memcpy(saved, board, sizeof board);
    for (int way = 0; way < (slip == THREE_WAYS ? 3 : 4); way++) {
        slide(way);
        if (slip != ONLY_AFTER_A_MOVE || memcmp(saved, board, sizeof board)) {
            search(made + 1);
        }
        if (slip != NOT_RESTORED) {
            memcpy(board, saved, sizeof board);
        }
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) {
        return 1;
    }
    for (int at = 0; at < n * n; at++) {
        if (scanf("%d", &board[at / n][at % n]) != 1) {
            return 1;
        }
    }
    search(0);
    printf("%d\n", best);
    return 0;
}
