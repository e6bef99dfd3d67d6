// Loads our hooks in a real PocketBase, and prints each route as they add it.
{
  const add = routerAdd;
  globalThis.routerAdd = (method, path, ...handlers) => {
    console.log(`route: ${method} ${path}`);
    add(method, path, ...handlers);
  };
  globalThis.__hooks = $os.getenv('HOOKS');
  require(`${__hooks}/main.pb.js`);
}
