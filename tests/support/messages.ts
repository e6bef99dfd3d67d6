// Made-up messages in each wording that moves money. They are written out again here, apart from the reader's table.
const commas = (number) => number.toLocaleString('en-US');
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const airtelTime = (at) => `${at.slice(8, 10)}-${MONTHS[at.slice(5, 7) - 1]}-${at.slice(0, 4)} ${at.slice(11, 16)}`;

/** Each has its operator, its action, the charges that it states, and its text. */
export const WORDINGS = {
  fromMtn: [
    'mtn',
    'received',
    [],
    (m) =>
      `You have received UGX ${m.amount} from ${m.name}, 256${m.phone} on ${m.at}. fee:0. Reason: ${m.reason}. New balance: UGX ${m.balance}. ID: ${m.id}.`,
  ],
  fromMtnNoFee: [
    'mtn',
    'received',
    [],
    (m) =>
      `You have received UGX ${m.amount} from ${m.name}, 256${m.phone} on ${m.at}. Reason: ${m.reason}. New balance: UGX ${m.balance}. ID: ${m.id}.`,
  ],
  mtnFromAirtel: [
    'mtn',
    'received',
    [],
    (m) =>
      `You have received UGX ${m.amount} from Airtel Money on ${m.at}. fee:0. Reason: ${m.name} , 0${m.phone}. New balance: UGX ${m.balance}. ID: ${m.id}.`,
  ],
  merchantFirst: [
    'mtn',
    'received',
    ['fee'],
    (m) =>
      `You have received UGX ${m.amount} from ${m.name} at ${m.at}.  Fee: ${m.fee}. Message: Till:123456. New balance is: UGX ${m.balance}. Transaction ID: ${m.id}.`,
  ],
  merchantSecond: [
    'mtn',
    'received',
    [],
    (m) =>
      `You have received UGX ${commas(m.amount)} from (${m.name}) 256${m.phone}. Your new MoMoPay balance: ${m.balance}.46. Transaction ID: ${m.id}.`,
  ],
  toMtn: [
    'mtn',
    'sent',
    ['fee'],
    (m) =>
      `You have sent UGX ${m.amount} to ${m.name}, 256${m.phone} on ${m.at}. fee: ${m.fee}. Reason: ${m.reason}. New balance: ${m.balance}. ID: ${m.id}.`,
  ],
  mtnToAirtel: [
    'mtn',
    'sent',
    ['fee'],
    (m) =>
      `Y'ello. You have sent UGX ${commas(m.amount)} to 256${m.phone}, ${m.name}. Fee:UGX ${m.fee}.00.  Transaction ID:${m.id}. Your Mobile Money balance is now UGX ${commas(m.balance)}.5.Thank you for using MTN Mobile Money.`,
  ],
  mtnPaid: [
    'mtn',
    'sent',
    [],
    (m) => `You have paid UGX ${m.amount} to  ${m.name} on ${m.at}. New balance is: ${m.balance}. ID: ${m.id}.`,
  ],
  toBank: [
    'mtn',
    'sentToBank',
    ['fee'],
    (m) =>
      `Y'ello. You have transferred UGX UGX ${commas(m.amount)} to ${m.name}. TX Charge  UGX ${m.fee}.00. Your new balance: UGX UGX ${commas(m.balance)}.5. Transaction ID:${m.id}.`,
  ],
  mtnWithdrawal: [
    'mtn',
    'withdrawn',
    ['fee', 'tax'],
    (m) =>
      `You have withdrawn UGX ${commas(m.amount)} on ${m.at}. Fee: UGX ${m.fee}, Tax: UGX ${m.tax}. New balance: UGX ${commas(m.balance)}.23.`,
  ],
  mtnDeposit: [
    'mtn',
    'deposited',
    [],
    (m) => `You have deposited UGX ${m.amount} from ${m.name} on ${m.at}. New balance: UGX ${m.balance}. ID: ${m.id}.`,
  ],
  reversal: [
    'mtn',
    'reversed',
    [],
    (m) =>
      `The transaction from ${m.name} (256${m.phone}) with ${m.amount} UGX has been reversed at ${m.at}. Your new balance is ${m.balance} UGX. Financial Transaction Id: ${m.id}. External Transaction Id: -. .`,
  ],
  fromAirtel: [
    'airtel',
    'received',
    [],
    (m) => `RECEIVED. TID ${m.id}. UGX ${commas(m.amount)} from ${m.phone}, ${m.name}. Bal UGX ${commas(m.balance)}.`,
  ],
  airtelFromMtn: [
    'airtel',
    'received',
    [],
    (m) =>
      `RECEIVED UGX ${commas(m.amount)} from 256${m.phone},${m.name},${m.reason}. Balance UGX ${commas(m.balance)}. TID:${m.id}.`,
  ],
  withReference: [
    'airtel',
    'received',
    [],
    (m) =>
      `RECEIVED. TID${m.id} UGX ${commas(m.amount)} from ${m.phone} reference${m.reason}. BalUGX ${commas(m.balance)}.`,
  ],
  toAirtel: [
    'airtel',
    'sent',
    ['fee'],
    (m) =>
      `SENT.TID ${m.id}. UGX ${commas(m.amount)} to ${m.name}  0${m.phone}. Fee UGX ${m.fee}. Bal UGX ${commas(m.balance)}. Date ${airtelTime(m.at)}.`,
  ],
  airtelToMtn: [
    'airtel',
    'sent',
    ['fee'],
    (m) =>
      `SENT UGX ${commas(m.amount)} to ${m.name} on 256${m.phone}. Fee UGX ${m.fee}.0 Bal UGX ${commas(m.balance)}. TID ${m.id}.`,
  ],
  airtelPaid: [
    'airtel',
    'sent',
    ['fee'],
    (m) =>
      `PAID.TID ${m.id}. UGX ${commas(m.amount)} to ${m.name} Charge UGX ${m.fee}. Bal UGX ${commas(m.balance)}. ${airtelTime(m.at)}`,
  ],
  airtelWithdrawal: [
    'airtel',
    'withdrawn',
    ['fee', 'tax'],
    (m) =>
      `WITHDRAWN. TID ${m.id}. UGX${commas(m.amount)} with Agent ID: 654321.Fee UGX ${commas(m.fee)}.Tax UGX ${m.tax}.Bal UGX ${commas(m.balance)}. ${airtelTime(m.at)}.`,
  ],
  airtelDeposit: [
    'airtel',
    'deposited',
    [],
    (m) =>
      `CASH DEPOSIT of UGX ${commas(m.amount)} from  ${m.name}. Bal UGX ${commas(m.balance)}. TID ${m.id}. ${airtelTime(m.at)}`,
  ],
};

export const SECRET_CODE = '738214';
export const NO_MONEY = {
  request:
    'HAWA AUMA, 256772123456 has initiated a reversal of 50000 wrongly sent to you. Please approve the reversal by dialling *165*8*3# and enter your PIN.',
  airtime: 'You have received Airtime Topup of UGX 3,000 from HAWA AUMA. Dial *185# for more AirtelMoney transactions.',
  secret: `Withdrawal of UGX 400000 initiated. Secret Code: ${SECRET_CODE}. Expires on 01-March-2026 13:35.`,
  failed: 'FAILED. TID 123456789012 Amount entered is not within the allowed range. Please enter the correct amount.',
};

/** A phone whose messages have balances that follow on, new IDs, and times a minute apart. */
export function moneyPhone(balances = { mtn: 100000, airtel: 100000 }, day = '2026-03-12') {
  const held = { ...balances };
  let count = 0;
  return (wording, values = {}) => {
    const [operator, action, charges, write] = WORDINGS[wording];
    count++;
    const message = {
      ...{ operator, action, amount: 5000, name: 'HAWA AUMA', phone: '772123456', reason: 'Salaam' },
      id: String((operator === 'mtn' ? 31000000000 : 142000000000) + count),
      at: new Date(Date.parse(day) + count * 60000).toISOString().slice(0, 19).replace('T', ' '),
      ...values,
      fee: charges.includes('fee') ? (values.fee ?? 500) : 0,
      tax: charges.includes('tax') ? (values.tax ?? 50) : 0,
    };
    const arrives = action === 'received' || action === 'deposited';
    held[operator] = values.balance ?? held[operator] + (arrives ? 1 : -1) * message.amount - message.fee - message.tax;
    return { ...message, balance: held[operator], text: write({ ...message, balance: held[operator] }) };
  };
}

export const pasteOf = (messages, between = '\n\n') => messages.map((one) => one.text ?? one).join(between);

/** Every wording in turn, from balances that stay above zero. */
export function manyMessages(count, balances, day) {
  const [gets, wordings] = [moneyPhone(balances, day), Object.keys(WORDINGS)];
  return Array.from({ length: count }, (_, n) => gets(wordings[n % wordings.length], { amount: 1000 + n }));
}
