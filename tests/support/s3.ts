import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const failure = (code) => `<Error><Code>${code}</Code></Error>`;

/**
 * As much of S3 as backups need. It checks who signed a request, but not the signature. Set `fault` to have it answer
 * the end of an upload in parts with 200 and an error ('error'), drop the last part ('short'), or refuse to be read
 * ('write-only'). Set `pause` to a promise to have it say nothing until then.
 */
export async function startS3() {
  const [objects, parts] = [new Map(), []];

  function list(prefix) {
    const rows = [...objects]
      .filter(([name]) => name.startsWith(prefix))
      .map(
        ([name, { at }]) => `<Contents><Key>${name}</Key><LastModified>${at.toISOString()}</LastModified></Contents>`,
      );
    return [200, `<ListBucketResult>${rows.join('')}</ListBucketResult>`];
  }

  function read(key, range = 'bytes=0-') {
    if (!objects.has(key)) return [404, failure('NoSuchKey')];
    const { body = Buffer.alloc(0) } = objects.get(key);
    const from = Number(range.match(/\d+/)[0]);
    return [206, body.subarray(from), { 'Content-Range': `bytes ${from}-${body.length - 1}/${body.length}` }];
  }

  function complete(key) {
    const all = parts.splice(0);
    if (s3.fault === 'error') return [200, failure('InternalError')];
    objects.set(key, { body: Buffer.concat(s3.fault === 'short' ? all.slice(0, -1) : all), at: new Date() });
    return [200, '<CompleteMultipartUploadResult/>'];
  }

  function answer({ method, url, headers }, body) {
    const { pathname, searchParams: query } = new URL(url, 'http://s3');
    const [, bucket, key] = decodeURIComponent(pathname).split('/');
    const reads = method === 'GET' || method === 'HEAD';
    const known = bucket === 'copies' && headers.authorization?.includes('Credential=our-key/');
    if (!known || (reads && s3.fault === 'write-only')) return [403, failure('AccessDenied')];
    if (reads) return key ? read(key, headers.range) : list(query.get('prefix') ?? '');
    if (query.has('uploads'))
      return [200, '<InitiateMultipartUploadResult><UploadId>1</UploadId></InitiateMultipartUploadResult>'];
    if (method === 'POST') return complete(key);
    if (query.has('partNumber')) parts[query.get('partNumber') - 1] = body;
    else if (method === 'PUT') objects.set(key, { body, at: new Date() });
    else objects.delete(key);
    return [200, '', { ETag: '"1"' }];
  }

  const server = createServer(async (request, response) => {
    const [status, body, headers] = answer(request, await buffer(request));
    await s3.pause;
    response.writeHead(status, { 'Content-Length': Buffer.byteLength(body), ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const env = {
    BACKUP_S3_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
    BACKUP_S3_BUCKET: 'copies',
    BACKUP_S3_ACCESS_KEY: 'our-key',
    BACKUP_S3_SECRET: 'the secret of the bucket',
  };
  const s3 = { objects, env, fault: '', pause: undefined };
  return s3;
}
