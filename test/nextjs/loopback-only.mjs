// Preloaded into Next.js, whose dev server would otherwise ask a registry for its latest version.
const { fetch } = globalThis;

globalThis.fetch = (resource, options) => {
  const { hostname } = new URL(resource.url ?? resource);
  if (['', '127.0.0.1', 'localhost'].includes(hostname)) return fetch(resource, options);
  return Promise.reject(new TypeError(`Tests stay on loopback, so ${hostname} was not contacted.`));
};
