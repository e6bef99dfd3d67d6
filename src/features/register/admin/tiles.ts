import { Building2, ClipboardPen, QrCode, UsersRound, Vote } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const group = 'People';

const tiles: Tile[] = [
  { to: '/admin/desk', label: 'Desk', detail: 'Register freshers, offline too', icon: ClipboardPen, group, order: 12 },
  { to: '/admin/poster', label: 'Poster', detail: 'A QR code for joining', icon: QrCode, group, order: 14 },
  { to: '/admin/doubles', label: 'Doubles', detail: 'Merge two entries', icon: UsersRound, group, order: 22 },
  { to: '/admin/voters-roll', label: 'Voters’ roll', detail: 'To print', icon: Vote, group, order: 24 },
  {
    to: '/admin/colleges-and-halls',
    label: 'Colleges and halls',
    detail: 'The lists to choose from',
    icon: Building2,
    group,
    order: 26,
  },
];

export default tiles;
