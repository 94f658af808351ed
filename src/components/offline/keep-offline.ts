import { siteUrl } from '../../lib/common/site-url.ts';

/** False over plain HTTP, and in some private windows and frames. */
export function canKeepOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker);
  } catch {
    return false;
  }
}

export function wantsToSaveData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

export function startKeepingOffline(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(siteUrl('sw.js'));
}

/** If the site has gone from its address, its kept pages must not hide what is there now. */
async function checkForRelease(registration: ServiceWorkerRegistration): Promise<void> {
  await registration.update().catch(async () => {
    const { status } = await fetch(siteUrl('sw.js'), { method: 'HEAD' });
    if (status === 404) await registration.unregister();
  });
}

/** Fetches the whole site in the background, unless the reader saves data or it is embedded. */
export async function keepOffline(): Promise<void> {
  const isEmbedded = document.documentElement.hasAttribute('data-embedded');
  if (!canKeepOffline() || wantsToSaveData() || isEmbedded) return;
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.addEventListener('controllerchange', () =>
      document.getElementById('new-release')?.removeAttribute('hidden'),
    );
  }
  await checkForRelease(await startKeepingOffline());
}

/** Keeps the site once the page has loaded, and answers the notice of a new release. */
export function wakeOffline(): void {
  const notice = document.getElementById('new-release');
  notice?.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.value === 'reload') location.reload();
    else notice.hidden = true;
  });

  // With no connection this fails, and the next page tries again.
  if (import.meta.env.PROD) addEventListener('load', () => keepOffline().catch(() => {}));
}
