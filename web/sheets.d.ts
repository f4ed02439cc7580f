// A script may import a style sheet, as sheets.mjs explains.

declare module "*.css";
