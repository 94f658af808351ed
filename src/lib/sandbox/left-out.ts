/** Globals of a page, a network or a test runner. They are not there, and a run that misses one says why. */
export const BROWSER_NAMES =
  /^(window|document|navigator|location|fetch|XMLHttpRequest|WebSocket|Worker|(local|session)Storage|crypto|URL|URLSearchParams|AbortController|EventTarget|describe|it|test|expect)$/;
