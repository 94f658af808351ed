import type { ScormApi } from '../../lib/classroom/scorm/session.ts';

function apiOf(frame: Window): ScormApi | undefined {
  try {
    return (frame as Window & { API?: ScormApi }).API;
  } catch {
    // A frame of another site, which may itself be inside the platform's.
    return undefined;
  }
}

function apiAbove(frame: Window | null): ScormApi | undefined {
  if (!frame) return undefined;
  return apiOf(frame) ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));
}

/** The platform's API is in a window above this one, or above the one that opened it. */
export function findScormApi(): ScormApi | undefined {
  return apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
}
