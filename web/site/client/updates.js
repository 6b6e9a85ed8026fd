// Working offline, and learning of a new build.

import { report } from '../../page/src/notices.js';
import { t } from '../../page/src/session.js';

async function register() {
  const { build } = document.documentElement.dataset;
  const workers = navigator.serviceWorker;
  const registration = await workers.register('offline.js', { updateViaCache: 'none' });
  const greet = () => workers.controller?.postMessage(build);
  workers.addEventListener('controllerchange', greet);
  workers.onmessage = ({ data }) => data === build || report(t('new-build'));
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
  greet();
}

/** It needs HTTPS or localhost, and some private windows refuse it. The site then works, but only online. */
export const keepOffline = () => register().catch(() => {});
