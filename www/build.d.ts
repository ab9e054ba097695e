// Filled in by the build.
declare const STYLES: string;
/** The engine, which stands alone in this function. Its text is also the worker's script. */
declare function neurolineEngine(): typeof import("./engine/worker.ts");
/** The function that wraps the whole script. Its text is the script, for a page that works offline. */
declare function neurolineScript(): void;
