/** Stands in each page until the build has made the index and knows its folder's name. */
export const SEARCH_FOLDER_PLACEHOLDER = '_astro/search-index/';
