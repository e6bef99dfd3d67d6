import { CalendarCheck, ChartColumn, ClipboardPaste, ShieldCheck, Wallet } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/money/dues',
    label: 'Dues',
    detail: 'Who has paid this semester',
    icon: CalendarCheck,
    group: 'Money',
    order: 40,
  },
  {
    to: '/admin/money',
    label: 'The book',
    detail: 'Balances and entries',
    icon: Wallet,
    group: 'Money',
    order: 1,
  },
  {
    to: '/admin/money/paste',
    label: 'Paste messages',
    detail: 'From MTN and Airtel',
    icon: ClipboardPaste,
    group: 'Money',
    order: 10,
  },
  {
    to: '/admin/money/confirm',
    label: 'Confirm entries',
    detail: 'Expenses and counted cash',
    icon: ShieldCheck,
    group: 'Money',
    order: 35,
  },
  {
    to: '/admin/money/reports',
    label: 'Reports',
    detail: 'To print or export',
    icon: ChartColumn,
    group: 'Money',
    order: 50,
  },
];

export default tiles;
