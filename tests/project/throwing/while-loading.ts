import { startServer } from '../../support/server';

const server = await startServer();
console.log(`Started at ${server.address}`);
throw new Error('Thrown while loading.');
