import { defaultDevice, type Device, init, jit, nn, numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import { range } from '../../core/lists.ts';
import {
  type Backend,
  HEAD_SIZE,
  layoutOf,
  type Mixer,
  MIXERS,
  rotaryAngle,
  type Shape,
  softTargets,
} from '../model.ts';
import { MACHINES, type Sequence, vocabularyOf } from '../problems.ts';
import { attend, deltaRule, gate, normalize, rotate } from './layers.ts';

type Matrices = Record<string, np.Array>;
/** One-hot tokens and targets, since the gradient of `take` fails under `jit`, and the rotary angles. */
type Inputs = [tokens: np.Array, targets: np.Array, angles: np.Array];

/** The models in jax-js, which works out their gradients itself. Only tests and benchmarks ask for `wasm`. */
export async function jaxBackend(shape: Shape, device: Device & Backend['name']): Promise<Backend> {
  if (!(await init(device)).includes(device)) {
    throw new Error('This browser offers no WebGPU. Train on the CPU instead.');
  }
  defaultDevice(device);
  const { matrices } = layoutOf(shape);
  // One array goes up and one comes back, because each transfer waits for the GPU.
  const compiled = jit((weights: np.Array, inputs: Inputs) => {
    const named = matrices.map(({ name, offset, rows, columns }) => [
      name,
      weights.ref.slice([offset, offset + rows * columns]).reshape([rows, columns]),
    ]);
    weights.dispose();
    const [loss, gradients] = valueAndGrad((all: Matrices) => lossOf(shape, all, inputs))(
      Object.fromEntries(named) as Matrices,
    );
    const flat = matrices.map(({ name }) => (gradients[name] as np.Array).reshape([-1]));
    return np.concatenate([loss.reshape([1]), ...flat]);
  });
  return {
    name: device,
    async slope(weights, batch) {
      const result = (await compiled(
        np.array(weights.slice()),
        inputsOf(shape, batch),
      ).data()) as Float32Array;
      return { loss: result[0] as number, gradient: result.subarray(1) };
    },
    dispose: () => compiled.dispose(),
  };
}

function inputsOf({ problem }: Shape, batch: readonly Sequence[]): Inputs {
  const length = batch[0]?.tokens.length ?? 0;
  const oneHot = (part: keyof Sequence, size: number): np.Array => {
    const data = new Float32Array(batch.length * length * size);
    batch.forEach((sequence, at) =>
      sequence[part].forEach((value, step) => (data[(at * length + step) * size + value] = 1)),
    );
    return np.array(data).reshape([-1, size]);
  };
  const angles = range(length).map((step) => range(HEAD_SIZE / 2).map((pair) => rotaryAngle(step, pair)));
  return [
    oneHot('tokens', vocabularyOf(problem)),
    oneHot('targets', MACHINES[problem].states),
    np.array(angles),
  ];
}

function lossOf({ arch, width }: Shape, matrices: Matrices, [tokens, targets, angles]: Inputs): np.Array {
  const [length, heads] = [angles.shape[0] as number, width / HEAD_SIZE];
  const matrix = (name: string): np.Array => (matrices[name] as np.Array).ref;
  const linear = (x: np.Array, name: string): np.Array => np.matmul(x, matrix(name));
  const byHead = (x: np.Array, ...rest: number[]): np.Array =>
    x
      .reshape([-1, length, heads, rest[0] as number])
      .transpose([0, 2, 1, 3])
      .reshape([-1, length, ...rest]);

  function mix(x: np.Array, mixer: Mixer, layer: number): np.Array {
    const part = (name: string): np.Array => byHead(linear(x.ref, `${name}${layer}`), HEAD_SIZE);
    const gateOf = (name: string): np.Array =>
      byHead(gate(linear(x.ref, `${name}${layer}`).add(matrix(`${name}Bias${layer}`))), 1, 1);
    const place = (y: np.Array): np.Array =>
      mixer.kind === 'delta' ? normalize(y, 1) : mixer.rotary ? rotate(y, angles.ref) : y;
    const [query, key, value] = [place(part('query')), place(part('key')), part('value')];
    const mixed =
      mixer.kind === 'delta'
        ? deltaRule([query, key, value], gateOf('decay'), gateOf('step').mul(mixer.largestStep))
        : attend(query, key, value);
    x.dispose();
    return mixed.reshape([-1, heads, length, HEAD_SIZE]).transpose([0, 2, 1, 3]).reshape([-1, width]);
  }

  const norm = (x: np.Array): np.Array => normalize(x, Math.sqrt(width));
  let x = linear(tokens, 'embedding');
  MIXERS[arch].forEach((mixer, layer) => {
    x = linear(mix(norm(x.ref), mixer, layer), `output${layer}`).add(x);
    x = linear(nn.silu(linear(norm(x.ref), `up${layer}`)), `down${layer}`).add(x);
  });
  const logits = linear(norm(x), 'readout');
  tree.dispose([matrices, angles]);
  const { right, other, entropy } = softTargets(targets.shape[1] as number);
  const soft = targets.mul(right - other).add(other);
  return nn.logSoftmax(logits).mul(soft).sum(-1).mean().neg().sub(entropy);
}
