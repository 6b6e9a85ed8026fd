// The page's source agrees with the messages that it is sent, so that no user sees a key or a placeholder.

import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';

import { parse } from 'acorn';
import { simple as walk } from 'acorn-walk';

import { SERVER_ONLY, serve, test } from './harness.js';

/** The keys that an argument of `t` can be, where the source spells them out. */
function keysOf(node) {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(keysOf);
  return node.type === 'Literal' ? [node.value] : [];
}

/** Each call of `t` with a literal key, and the variables that it gives. */
async function findCalls() {
  const calls = [];
  for (const folder of ['../page/src/', '../site/client/'].map((path) => new URL(path, import.meta.url))) {
    for (const file of (await readdir(folder)).filter((name) => name.endsWith('.js'))) {
      const source = await readFile(new URL(file, folder), 'utf8');
      walk(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), {
        CallExpression({ callee, arguments: [first, values] }) {
          if (callee.name !== 't') return;
          const given = values?.properties?.map(({ key }) => key.name) ?? [];
          calls.push(...keysOf(first).map((key) => ({ file, key, given })));
        },
      });
    }
  }
  return calls;
}

test('every message that the page names exists, and is given all its variables', SERVER_ONLY, async (t) => {
  const [calls, { url }] = [await findCalls(), await serve(t)];
  assert.ok(calls.length > 100);
  for (const language of ['en', 'es', 'ca']) {
    const { messages } = await (await fetch(`${url}api/hello`, { headers: { 'Oxo-Language': language } })).json();
    const variables = (key) => [...messages[key].matchAll(/\{(.*?)\}/g)].map(([, name]) => name);
    for (const { file, key, given } of calls) {
      assert.ok(key in messages, `${file} names ${key}`);
      const missing = variables(key).filter((name) => !given.includes(name));
      assert.deepEqual(missing, [], `${key} in ${file}, in ${language}`);
    }
    const unchecked = Object.keys(messages).filter((key) => variables(key).length && calls.every((c) => c.key !== key));
    assert.deepEqual(unchecked, [], 'a message with variables needs a call with a literal key');
  }
});
