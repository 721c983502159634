// Where a site with no club keeps things: IndexedDB, since localStorage is too small for years of games.
// Its keys and values are a released format.

/** @typedef {"game" | "result" | "course" | "own" | "solitaire" | "score"} Shelf */
/**
 * @typedef {object} Store
 * @property {(shelf: Shelf, name: string) => Promise<any>} get
 * @property {(shelf: Shelf) => Promise<any[]>} all
 * @property {(shelf: Shelf, name: string, value: object | null) => void} put Null removes it.
 */

/** @type {(request: IDBRequest) => Promise<any>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** One transaction, so `work` may wait for nothing but the store. @template Result @param {(store: Store) => Promise<Result>} work @returns {Promise<Result>} */
export async function inStore(work) {
  // Opened each time, because Safari drops the connection of a page that has slept.
  const opening = indexedDB.open("clubhouse");
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  /** @type {IDBDatabase} */
  const database = await answer(opening);
  const transaction = database.transaction("kept", "readwrite", { durability: "strict" });
  const kept = transaction.objectStore("kept");
  const written = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  /** @type {Store} */
  const store = {
    get: (shelf, name) => answer(kept.get([shelf, name])),
    all: (shelf) => answer(kept.getAll(IDBKeyRange.bound([shelf], [shelf, []]))),
    put: (shelf, name, value) => (value ? kept.put(value, [shelf, name]) : kept.delete([shelf, name])),
  };
  const [result] = await Promise.all([work(store), written]).finally(() => database.close());
  return result;
}
