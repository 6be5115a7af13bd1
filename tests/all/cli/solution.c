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
    ONLY_AFTER_A_MOVE,
    TEN_MOVES,
    N_MOVES,
    PAIRS_OFF,
    ON_PAST_A_GAP,
    UNEQUAL,
    ONE_CELL,
    REVERSED_TABLE
};

static const enum slip slip = SLIP;
static int n, best, board[20][20];

/* The cell that is `at` cells from the wall. */
static int *cell(int way, int line, int at) {
    int index = way % 2 ? n - 1 - at : at;
    return way < 2 ? &board[index][line] : &board[line][index];
}

/* Moves each tile by itself, away from the wall at which the loop starts. A merged tile is marked
   by being odd. */
static void slide_backwards(int way) {
    for (int line = 0; line < n; line++) {
        for (int from = 1; from < n; from++) {
            int tile = *cell(way, line, from), at = from;
            *cell(way, line, from) = 0;
            while (tile && at + 1 < n && !*cell(way, line, at + 1)) {
                at++;
            }
            if (tile && at + 1 < n && *cell(way, line, at + 1) == tile) {
                *cell(way, line, at + 1) += tile - 1;
            } else {
                *cell(way, line, at) = tile;
            }
        }
        for (int at = 0; at < n; at++) {
            *cell(way, line, at) += *cell(way, line, at) % 2;
        }
    }
}

static void slide(int way) {
    if (slip == REVERSED_TABLE) {
        slide_backwards(way);
        return;
    }

    for (int line = 0; line < n; line++) {
        int out[20], count = 0, may_merge = 0, merges = 0;
        for (int at = 0; at < n; at++) {
            int tile = *cell(way, line, slip == WRONG_END ? n - 1 - at : at);
                        int fits = may_merge && (slip == UNEQUAL || out[count - 1] == tile);
            if (tile && fits && !(slip == ONE_MERGE && merges)) {
                out[count - 1] += tile;
                may_merge = slip == MERGES_TWICE;
                merges++;
            } else if (tile) {
                out[count++] = tile;
                                may_merge = slip != PAIRS_OFF || !may_merge;
            } else if (slip == ON_PAST_A_GAP) {
                may_merge = count > 0;
            }
        }
        for (int at = 0; at < n; at++) {
            *cell(way, line, at) = at >= count ? 0 : out[slip == WRONG_END ? count - 1 - at : at];
        }
    }
}

static int moves(void) {
    switch (slip) {
    case FOUR_MOVES:
        return 4;
    case SIX_MOVES:
        return 6;
    case TEN_MOVES:
        return 10;
    case N_MOVES:
        return n;
    default:
        return 5;
    }
}

static void search(int made) {
    int cells = slip == ONE_CELL ? 1 : n * n;
    for (int at = 0; at < cells && (made || slip != ONLY_AFTER_A_MOVE); at++) {
        best = board[at / n][at % n] > best ? board[at / n][at % n] : best;
    }
    if (made == moves()) {
        return;
    }
    int saved[20][20];
    memcpy(saved, board, sizeof board);
    for (int way = 0; way < (slip == THREE_WAYS ? 3 : 4); way++) {
        slide(way);
        if ((slip != ONLY_AFTER_A_MOVE && slip != TEN_MOVES) || memcmp(saved, board, sizeof board)) {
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
