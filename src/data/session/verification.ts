import { callServer } from '../remote/pocketbase';

export async function requestVerification(email: string): Promise<void> {
  await callServer((pb) => pb.collection('users').requestVerification(email));
}

export async function confirmVerification(token: string): Promise<void> {
  await callServer((pb) => pb.collection('users').confirmVerification(token));
}
