/** The address of each of the site's files, by its name. `web/assemble.js` fills it in. */
declare const SITE_FILES: Record<string, string>;
