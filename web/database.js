// The game's files in IndexedDB, as one store from a path to its bytes.

const NAME = "tilefall";
const FILES = "files";

/** @typedef {Map<string, Uint8Array | undefined>} Changes No bytes stand for a removal. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return resultOf(request);
}

/** @type {IDBDatabase | undefined} */
let connection;

/** A browser closes the connection when the site's data is cleared, and Safari in a hidden tab. */
async function connect() {
  connection = await open();
  connection.onclose = connection.onversionchange = disconnect;
  return connection;
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/** @returns {Promise<[string, Uint8Array][]>} */
export async function readAll() {
  const store = (await connect()).transaction(FILES).objectStore(FILES);
  const [paths, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
  return paths.map((path, index) => [String(path), contents[index]]);
}

/**
 * Makes all of the changes or none, so a file is never removed without what replaces it.
 * @param {Changes} changes
 */
export async function commit(changes) {
  try {
    const transaction = (connection ?? (await connect())).transaction(FILES, "readwrite");
    const store = transaction.objectStore(FILES);
    changes.forEach((bytes, path) => (bytes ? store.put(bytes, path) : store.delete(path)));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
  } catch (error) {
    disconnect();
    throw error;
  }
}
