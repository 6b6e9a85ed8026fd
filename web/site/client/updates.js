// Working offline, and learning of a new build.

import { pause } from '../../page/src/calls.js';
import { report, reportAlso } from '../../page/src/notices.js';
import { t } from '../../page/src/session.js';

const RETRY_MS = { first: 2000, longest: 60_000 };

/** Resolves once a build is kept, and rejects if one of its files did not arrive. */
async function install() {
  const registration = await navigator.serviceWorker.register('offline.js', { updateViaCache: 'none' });
  const worker = registration.active ? null : (registration.installing ?? registration.waiting);
  while (worker && worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('the build did not arrive whole');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  if (worker) reportAlso(t('offline-ready'));
  return registration;
}

/** @param {ServiceWorkerRegistration} registration */
function watchForBuilds(registration) {
  const { build } = document.documentElement.dataset;
  const workers = navigator.serviceWorker;
  const greet = () => workers.controller?.postMessage(build);
  workers.addEventListener('controllerchange', greet);
  workers.onmessage = ({ data }) => data === build || report(t('new-build'));
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
  greet();
}

/** It needs HTTPS or localhost, and some private windows refuse it. The site then works, but only online. */
export async function keepOffline() {
  for (let wait = RETRY_MS.first; navigator.serviceWorker; wait = Math.min(2 * wait, RETRY_MS.longest)) {
    try {
      return watchForBuilds(await install());
    } catch (error) {
      if (error instanceof DOMException && error.name === 'SecurityError') return;
      await pause(wait);
    }
  }
}
