// The pages for watching, which are fetched together.

export { LivePage } from "./live";
export { TvPage } from "./tv";
