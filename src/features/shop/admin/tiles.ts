import { Package, PackagePlus, Printer, Store, Truck } from 'lucide-react';
import type { Tile } from '@/features/core/define-feature';

const tiles: Tile[] = [
  {
    to: '/admin/orders',
    label: 'Orders',
    detail: 'Status, cash and delivery',
    icon: Package,
    group: 'Shop',
    order: 10,
  },
  { to: '/admin/delivery-list', label: 'Delivery list', detail: 'To print', icon: Printer, group: 'Shop', order: 20 },
  {
    to: '/admin/upload',
    label: 'Upload product',
    detail: 'With pictures and sizes',
    icon: PackagePlus,
    group: 'Shop',
    order: 30,
  },
  {
    to: '/admin/manageProduct',
    label: 'Manage products',
    detail: 'Edit, price or remove',
    icon: Store,
    group: 'Shop',
    order: 40,
  },
  {
    to: '/admin/shop-settings',
    label: 'Shop settings',
    detail: 'Transport fee, collection',
    icon: Truck,
    group: 'Shop',
    order: 50,
  },
];

export default tiles;
