import { expect, test } from 'vitest';
import { faultOf } from './faults.ts';

const NGINX =
  '<html>\r\n<head><title>502 Bad Gateway</title></head>\r\n<body>\r\n<center><h1>502 Bad Gateway</h1></center>\r\n<hr><center>nginx</center>\r\n</body>\r\n</html>';
const fault = (status, body) => faultOf({ status, body, hasKey: false, waitsForStart: true });

test.each([
  [502, NGINX, '502 Bad Gateway'],
  [500, JSON.stringify({ error: { message: `Upstream: ${NGINX}` } }), 'Upstream: 502 Bad Gateway'],
  [404, '<!DOCTYPE html><title>Error</title><pre>Cannot POST /chat</pre>', 'Error: Cannot POST /chat'],
  [403, '<html><style>p { color: red }</style><p>Ask&nbsp;<b>IT</b></p></html>', 'Ask IT'],
  [400, 'The token <think> is not allowed', 'The token <think> is not allowed'],
])('a web page with status %i is quoted by its words', (status, body, words) => {
  expect(fault(status, body).message.split('It said: ')[1]).toBe(words);
});

test("a page's markup does not decide what the fault is", () => {
  const page = '<html><title>Down</title><script>context_length = 1</script><img loading="lazy"></html>';
  expect(fault(503, page)).toMatchObject({
    kind: 'outage',
    message: 'The server failed with status 503. It said: Down',
  });
});
