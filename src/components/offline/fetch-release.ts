import { RELEASE_FILE, type Release } from '../../service-worker/release.ts';
import { siteUrl } from '../common/site-url.ts';

export async function fetchRelease(): Promise<Release> {
  const response = await fetch(siteUrl(RELEASE_FILE));
  if (!response.ok) throw new Error(`${RELEASE_FILE}: ${response.status}`);
  return response.json();
}
