/** What the page tells a worker. */
type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "run"; entry: number; request: Uint8Array }
  | { kind: "asset"; name: string; bytes: ArrayBuffer }
  | { kind: "taken"; reports: number }
  | { kind: "stop" };

/** What a worker tells the page. */
type FromWorker =
  | { kind: "started" }
  | { kind: "progress"; fraction: number }
  | { kind: "report"; bytes: Uint8Array }
  | { kind: "waiting"; untilTaken: number }
  | { kind: "result"; bytes: Uint8Array; lacks: string | undefined; memory: number }
  | { kind: "crash"; text: string };
