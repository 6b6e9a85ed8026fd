// Runs before the page's modules, in syntax that old browsers can read. It leaves the words of `#loading` in one
// language, and tells a browser that lacks what the page needs.

(function () {
  const TOO_OLD = {
    en: 'This browser is too old for oxo, which needs Safari 16.4 (iOS 16.4), Chrome 108, Firefox 121 or later.',
    es: 'Este navegador es demasiado antiguo para oxo, que necesita Safari 16.4 (iOS 16.4), Chrome 108, Firefox 121 o posterior.',
    ca: 'Aquest navegador és massa antic per a oxo, que necessita Safari 16.4 (iOS 16.4), Chrome 108, Firefox 121 o posterior.',
  };
  const tag = navigator.language.slice(0, 2);
  const language = tag === 'es' || tag === 'ca' ? tag : 'en';
  const isSupported =
    'DecompressionStream' in window && CSS.supports('selector(:has(a))') && CSS.supports('height', '1dvh');
  if (!isSupported) document.documentElement.setAttribute('data-too-old', '');
  Array.from(document.querySelectorAll('#loading p')).forEach(function (words) {
    if (words.getAttribute('lang') !== language) words.remove();
    else if (!isSupported) words.textContent = TOO_OLD[language];
  });
})();
