// On iOS an app on the home screen has its own saved games, and links open in Safari. The page says so where it matters.

import { STANDALONE } from './api.js';
import { h } from './dom.js';
import { t } from './session.js';

/** Only iOS has this: true in the app, and false in a browser. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

export function iosRemark() {
  if (!STANDALONE || standalone === undefined || navigator.maxTouchPoints === 0) return null;
  return h('p', { class: 'remark' }, t(standalone ? 'ios-app' : 'ios-browser'));
}
