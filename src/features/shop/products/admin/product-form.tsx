import { useNavigate } from '@tanstack/react-router';
import { useRef, useState } from 'react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { formatMoney, readAmount } from '@/domain/core/money';
import { CATEGORIES, checkProduct, picturesProblem, readSizes } from '@/domain/shop/product';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { Progress } from '@/ui/feedback/progress';
import { TextArea, TextField } from '@/ui/forms/field';
import type { Product } from '../product-card';
import { picturesToSave, storedPictures } from './edited-pictures';
import { PicturesEditor } from './pictures-editor';
import { SizesEditor } from './sizes-editor';

// `images` holds nothing: it is where the pictures' error goes.
const BLANK = {
  name: '',
  price: '',
  category: '',
  forBoth: false,
  closesOn: '',
  sizes: '',
  newSize: '',
  shortDesc: '',
  longDesc: '',
  inStock: true,
  images: '',
};
type Typed = typeof BLANK;

function readProduct({ newSize, images: _, inStock, ...typed }: Typed) {
  const { amount, problem } = readAmount('Price', typed.price, 1);
  const { values, problems } = checkProduct({ ...typed, price: amount, sizes: readSizes(`${typed.sizes},${newSize}`) });
  return { values: { ...values, inStock }, problems: { ...problems, price: problem } };
}

export function ProductForm({ product, restart }: { product?: Versioned<Product>; restart(): void }) {
  const navigate = useNavigate();
  const [pictures, setPictures] = useState(storedPictures(product));
  const seen = useRef(pictures);
  const form = useEditForm({
    collection: 'products',
    record: product,
    toForm: (stored) =>
      readFields(BLANK, stored && { ...stored, price: formatNumber(stored.price), sizes: stored.sizes.join() }),
    toRecord: (typed) => readProduct(typed).values,
    words: {
      name: 'Name',
      price: { label: 'Price', show: ({ price }) => formatMoney(price) },
      category: 'Category',
      forBoth: 'For both brothers and sisters',
      closesOn: 'Pre-order closes on',
      sizes: 'Sizes',
      shortDesc: 'Short description',
      longDesc: 'Full description',
      inStock: 'In stock',
    },
    problems: (typed) => ({ ...readProduct(typed).problems, images: picturesProblem(pictures.length) }),
    saving: () => ({
      add(_changes, stored) {
        // A new product that is stored already came from an earlier try, whose pictures these replace.
        seen.current = [...new Set([...seen.current, ...(product ? [] : storedPictures(stored)), ...pictures])];
        return picturesToSave(seen.current, pictures, stored);
      },
    }),
    invalid(problems) {
      const missing =
        problems.images ||
        problems.category ||
        problems.sizes ||
        Object.values(problems).some((problem) => problem?.endsWith('is required.'));
      return missing ? ['Please fill all fields and upload images.'] : undefined;
    },
    saved: product ? 'Product updated' : 'Product uploaded',
    onDone: () => navigate({ to: '/admin/manageProduct', replace: true }),
    failed: product ? 'Update failed' : 'Failed to upload product',
  });

  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[2fr_1fr]">
        <TextField label="Name" {...form.field('name')} />
        <TextField label="Price" inputMode="numeric" placeholder="UGX" {...form.field('price')} />
      </div>
      <Choices label="Category" options={plainOptions(CATEGORIES)} {...form.field('category')} />
      <Switch label="For both brothers and sisters" {...form.field('forBoth')} />
      {product ? (
        <SizesEditor
          sizes={form.values.sizes}
          typed={form.values.newSize}
          error={form.problems.sizes}
          onChange={(sizes, typed) => {
            form.set('sizes', sizes);
            form.set('newSize', typed);
          }}
        />
      ) : (
        <TextField label="Sizes" hint="With commas between: S, M, L. Or “One size”." {...form.field('sizes')} />
      )}
      <TextField label="Short description" {...form.field('shortDesc')} />
      <TextArea label="Full description" {...form.field('longDesc')} />
      <PicturesEditor
        pictures={pictures}
        error={pictures.length === 0 || form.problems.images !== picturesProblem(0) ? form.problems.images : undefined}
        onChange={setPictures}
      />
      <TextField
        optional
        type="date"
        label="Pre-order closes on"
        hint="For something that is made to order. It takes no orders after that day."
        {...form.field('closesOn')}
      />
      <Switch label="In stock" {...form.field('inStock')} />
      <Progress label="Uploading" share={form.progress} />
      <Button type="submit" busy={form.busy}>
        {product ? 'Save changes' : 'Upload product'}
      </Button>
    </EditForm>
  );
}
