/**
 * Each app has its own build of these. The names are the development server's:
 * `tools/federation/workers.ts` puts a build's hashed ones in their place.
 */
export const WORKER_FILES = {
  "pdf-writer": "static/js/pdf-writer.js",
  "spreadsheet-reader": "static/js/spreadsheet-reader.js",
};
