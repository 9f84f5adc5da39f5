// The browser's storage, which may be blocked or full. The page works without it.

const prefix = "zk-playground.";
const version = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} nothing if there is no record of this version
 */
export function load(area, key) {
  try {
    const record = JSON.parse(window[area].getItem(prefix + key) ?? "null");
    return record?.version === version ? record : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {object | undefined} record nothing removes it
 * @returns {boolean} whether it was saved
 */
export function save(area, key, record) {
  return write(area, key, record && JSON.stringify({ version, ...record }));
}

/** @param {Area} area */
export function keys(area) {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** @param {string} theme */
export function saveTheme(theme) {
  write("localStorage", "theme", theme);
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string | undefined} text
 */
function write(area, key, text) {
  try {
    if (text === undefined) window[area].removeItem(prefix + key);
    else window[area].setItem(prefix + key, text);
    return true;
  } catch {
    return false;
  }
}
