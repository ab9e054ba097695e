// Filled in by the build.
declare const WORKER_SOURCE: string;
declare const STYLES: string;
/** The function that wraps the whole script. Its text is the script, for a page that works offline. */
declare function neurolineScript(): void;
