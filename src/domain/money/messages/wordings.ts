import type { Network } from '../setup';
import type { Action, NoMoney } from './reading';

/**
 * `{name}` and `{reason}` stand for anything, since a stranger may have written them. The other fields are in
 * `patterns.ts`. A space may be missing, and so may what is in [brackets]. If two rows fit the same text, the first wins.
 */
export const WORDINGS: [Network, Action | NoMoney, string][] = [
  [
    'mtn',
    'received',
    'You have received UGX {amount} from Airtel Money on {moment}. [fee: {fee}.] Reason: {name}, {phone}. New balance: UGX {balance}. ID: {id}',
  ],
  [
    'mtn',
    'received',
    'You have received UGX {amount} from {name}, {phone} on {moment}. [fee: {fee}.] Reason: {reason}. New balance: UGX {balance}. ID: {id}',
  ],
  [
    'mtn',
    'received',
    'You have received UGX {amount} from {name} at {moment}. Fee: {fee}. Message: {reason}. New balance is: UGX {balance}. Transaction ID: {id}',
  ],
  [
    'mtn',
    'received',
    'You have received UGX {amount} from ({name}) {phone}. Your new MoMoPay balance: {balance}. Transaction ID: {id}',
  ],
  [
    'mtn',
    'sent',
    "[Y'ello. ]You have sent UGX {amount} to {name}, {phone} on {moment}. fee: {fee}. Reason: {reason}. New balance: {balance}. ID: {id}",
  ],
  [
    'mtn',
    'sent',
    "[Y'ello. ]You have sent UGX {amount} to {phone}, {name}. Fee: UGX {fee}. Transaction ID: {id} Your Mobile Money balance is now UGX {balance}. Thank you for using MTN Mobile Money.",
  ],
  ['mtn', 'sent', 'You have paid UGX {amount} to {name} on {moment}. New balance is: {balance}. ID: {id}'],
  [
    'mtn',
    'sentToBank',
    "[Y'ello. ]You have transferred UGX [UGX] {amount} to {name}. TX Charge UGX {fee}. Your new balance: UGX [UGX] {balance}. Transaction ID: {id}",
  ],
  [
    'mtn',
    'withdrawn',
    'You have withdrawn UGX {amount} on {moment}. Fee: UGX {fee}, Tax: UGX {tax}. New balance: UGX {balance}{stop}',
  ],
  ['mtn', 'deposited', 'You have deposited UGX {amount} from {name} on {moment}. New balance: UGX {balance}. ID: {id}'],
  [
    'mtn',
    'reversed',
    'The transaction from {name} ({phone}) with {amount} UGX has been reversed at {moment}. Your new balance is {balance} UGX. Financial Transaction Id: {id} External Transaction Id: {word}.[ .]',
  ],
  [
    'mtn',
    'request',
    ', {phone} has initiated a reversal of {amount} wrongly sent to you. Please approve the reversal by dialling {word} and enter your PIN.',
  ],

  ['airtel', 'received', 'RECEIVED. TID {tid} UGX {amount} from {phone}, {name}. Bal UGX {balance}{stop}'],
  ['airtel', 'received', 'RECEIVED UGX {amount} from {phone}, {name}, {reason}. Balance UGX {balance}. TID: {tid}'],
  ['airtel', 'received', 'RECEIVED. TID {tid} UGX {amount} from {phone} reference {reason}. Bal UGX {balance}{stop}'],
  [
    'airtel',
    'sent',
    'SENT. TID {tid} UGX {amount} to {name} {phone}. Fee UGX {fee}. Bal UGX {balance}. Date {moment}[.]',
  ],
  ['airtel', 'sent', 'SENT UGX {amount} to {name} on {phone}. Fee UGX {fee} Bal UGX {balance}. TID {tid}'],
  ['airtel', 'sent', 'PAID. TID {tid} UGX {amount} to {name} Charge UGX {fee}. Bal UGX {balance}. {moment}[.]'],
  [
    'airtel',
    'withdrawn',
    'WITHDRAWN. TID {tid} UGX {amount} with Agent ID: {name}. Fee UGX {fee}. Tax UGX {tax}. Bal UGX {balance}. {moment}[.]',
  ],
  ['airtel', 'deposited', 'CASH DEPOSIT of UGX {amount} from {name}. Bal UGX {balance}. TID {tid} {moment}[.]'],
  [
    'airtel',
    'airtime',
    'You have received Airtime Topup of UGX {amount} from {name}. Dial *185# for more AirtelMoney transactions.',
  ],
  ['airtel', 'secret', 'Withdrawal of UGX {amount} initiated. Secret Code: {word}. Expires on {moment}[.]'],
  [
    'airtel',
    'failed',
    'FAILED. TID {tid} [Amount entered is not within the allowed range. Please enter the correct amount.]',
  ],
];
