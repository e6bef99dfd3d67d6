import { Building2, ClipboardPen, QrCode, UsersRound, Vote } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/desk',
    label: 'Registration desk',
    detail: 'Sign people up, offline too',
    icon: ClipboardPen,
    group: 'Members',
    order: 30,
  },
  { to: '/admin/poster', label: 'Poster', detail: 'A QR code for joining', icon: QrCode, group: 'Members', order: 50 },
  {
    to: '/admin/doubles',
    label: 'Likely doubles',
    detail: 'People entered twice',
    icon: UsersRound,
    group: 'Members',
    order: 60,
  },
  { to: '/admin/voters-roll', label: 'Voters’ roll', detail: 'To print', icon: Vote, group: 'Members', order: 70 },
  {
    to: '/admin/colleges-and-halls',
    label: 'Colleges and halls',
    detail: 'The lists to choose from',
    icon: Building2,
    group: 'Members',
    order: 80,
  },
];

export default tiles;
