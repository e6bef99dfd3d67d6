import { sdk } from '@/data/remote/sdk';

export async function requestVerification(email: string): Promise<void> {
  await sdk().collection('users').requestVerification(email);
}

export async function confirmVerification(token: string): Promise<void> {
  await sdk().collection('users').confirmVerification(token);
}
