// A classic script that runs before the first paint, so that the page never flashes in the wrong theme or layout.
// The mode is read here and not on the server because an exported site has no server.
{
  const { dataset } = document.documentElement;
  const query = new URLSearchParams(location.search);
  const mode = ["embed", "present"].find((name) => query.has(name));
  if (mode) dataset.mode = mode;
  try {
    const theme = localStorage.getItem("zk-playground.theme");
    if (theme) dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }
}
