// The site's IndexedDB database. docs/site.md has the format.

const NAME = 'oxo';
/** Of the object stores below. The rows have a version of their own, which is one of them. */
const VERSION = 1;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
export function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {() => void} onReplaced A newer build wants the database, or it is being deleted. */
export async function openDatabase(onReplaced) {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('rows', { keyPath: 'key' }).createIndex('revision', 'revision');
    request.result.createObjectStore('tables');
  };
  const database = await result(request);
  database.onversionchange = () => {
    database.close();
    onReplaced();
  };
  return database;
}
