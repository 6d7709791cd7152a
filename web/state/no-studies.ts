/** In place of `all-studies.ts` on other people's pages, where an embed fetches only its own. */
export const STUDIES = {};
