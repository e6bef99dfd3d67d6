// The SMS that the treasurers paste, each with what it means for the book.
import { ACCOUNTS } from '../../../src/domain/money/setup';

const { cash, mtn, airtel } = ACCOUNTS;

/** No two have the same amount, and none has that of an entry made by hand. */
export function messagesOn(days) {
  let [balance, onAirtel] = [500_000, 0];
  return days.flatMap((day, index) => {
    const [base, id] = [(index + 1) * 10_000, (last) => `4100000${index}00${last}`];
    const after = (change) => {
      balance += change;
      return balance;
    };
    const at = (hour) => `${day} 0${hour}:00:00`;
    const merchant = { amount: base + 2000, type: 'in', account: mtn, charges: [220] };
    onAirtel += base + 5000;
    return [
      {
        ...{ amount: base + 1000, type: 'in', account: mtn, charges: [] },
        text: `You have received UGX ${base + 1000} from ALI KATO, 256772000111 on ${at(1)}. fee:0. Reason: UGX 900,000 for you. New balance: UGX ${after(base + 1000)}. ID: ${id(1)}.`,
      },
      {
        ...merchant,
        text: `You have received UGX ${base + 2000} from HAWA AUMA at ${at(2)}.  Fee: 220. Message: Till:123456. New balance is: UGX ${after(base + 1780)}. Transaction ID: ${id(2)}.`,
      },
      {
        ...merchant,
        charges: [],
        text: `You have received UGX ${base + 2000} from (HAWA AUMA) 256772000222. Your new MoMoPay balance: ${balance}.46. Transaction ID: ${id(2)}.`,
      },
      {
        ...{ amount: base + 3000, type: 'out', account: mtn, charges: [500] },
        text: `You have sent UGX ${base + 3000} to MUSA, 256772000333 on ${at(3)}. fee: 500. Reason: Dates. New balance: ${after(-base - 3500)}. ID: ${id(3)}.`,
      },
      {
        ...{ amount: base + 4000, type: 'transfer', account: mtn, toAccount: cash, charges: [700, 50] },
        text: `You have withdrawn UGX ${base + 4000} on ${at(4)}. Fee: UGX 700, Tax: UGX 50. New balance: UGX ${after(-base - 4750)}.23.`,
      },
      {
        ...{ amount: base + 5000, type: 'in', account: airtel, charges: [] },
        text: `RECEIVED. TID 9${id(5)}. UGX ${base + 5000} from 700111222, ZAINAB. Bal UGX ${onAirtel}.`,
      },
      {
        text: `The transaction from ALI KATO (256772000111) with ${base + 1000} UGX has been reversed at ${at(6)}. Your new balance is ${after(-base - 1000)} UGX. Financial Transaction Id: ${id(6)}. External Transaction Id: -. .`,
      },
      { text: 'You have received Airtime Topup of UGX 3,000 from ALI. Dial *185# for more AirtelMoney transactions.' },
    ];
  });
}
