// The build writes `build.js`, and copies Pyodide's files here.

/** The words of `games/web/words.py`, by language and then by name. */
export const WORDS: Record<string, Record<string, string>>;
/** The file of each weight of the game's typeface. */
export const FONTS: Record<string, string>;
/** The size of the large files that a start must fetch, together. */
export const BYTES_TO_LOAD: number;
