import { EngineError } from '../engine-error.ts';

const ERROR_FILTERS = ['validation', 'out-of-memory', 'internal'] as const;

/** WebLLM only logs a lost device or a rejected command, and goes on with whatever its buffers hold. */
export class GpuWatch {
  /** When the first shader was handed over. WebLLM compiles them all at the end of a load. */
  firstShaderAt: number | undefined;
  /** Whether a shader was found that needs the barrier. */
  addedBarrier = false;
  #device: GPUDevice | undefined;
  #fault: EngineError | undefined;
  #interrupt: (fault: EngineError) => void = () => undefined;

  /** Runs `start`, and takes hold of the device that it requests. Every shader goes through `withBarrier`. */
  async capture(start: () => Promise<void>): Promise<void> {
    const { gpu } = navigator;
    const { requestAdapter } = gpu;
    gpu.requestAdapter = async (options) => {
      const adapter = await requestAdapter.call(gpu, options);
      if (!adapter) return null;
      const requestDevice = adapter.requestDevice.bind(adapter);
      adapter.requestDevice = async (descriptor) => this.#adopt(await requestDevice(descriptor));
      return adapter;
    };
    try {
      await this.#untilFault(start);
    } finally {
      gpu.requestAdapter = requestAdapter;
    }
  }

  /** Gives the result of `work` only once the GPU has said that all of it went well. A fault is final. */
  async guard<T>(work: () => Promise<T>): Promise<T> {
    const device = this.#device;
    if (!device) throw new EngineError('failed', 'WebLLM started without asking for a GPU.');
    return this.#untilFault(async () => {
      // The event for an uncaptured error may come after the result, or never; a scope can be waited for.
      for (const filter of ERROR_FILTERS) device.pushErrorScope(filter);
      try {
        return await work();
      } finally {
        const errors = await Promise.all(ERROR_FILTERS.map(() => device.popErrorScope().catch(() => null)));
        for (const error of errors) if (error) this.fail(`The GPU reported an error: ${error.message}`);
      }
    });
  }

  fail(cause: string): EngineError {
    const firstLine = cause.trim().split('\n')[0]?.replace(/[.:]$/, '');
    const remedy =
      'Try shorter prompts, a smaller model or the GGUF engine; if the GPU stays away, restart the browser.';
    this.#fault ??= new EngineError('device_lost', `${firstLine}. ${remedy}`);
    this.#interrupt(this.#fault);
    return this.#fault;
  }

  release(): void {
    this.#device?.destroy();
  }

  #adopt(device: GPUDevice): GPUDevice {
    const createShaderModule = device.createShaderModule.bind(device);
    device.createShaderModule = (shader) => {
      this.firstShaderAt ??= performance.now();
      const code = withBarrier(shader.code);
      this.addedBarrier ||= code !== shader.code;
      return createShaderModule({ ...shader, code });
    };
    device.addEventListener('uncapturederror', ({ error }) =>
      this.fail(`The GPU reported an error: ${error.message}`),
    );
    // WebLLM destroys the device itself when a buffer cannot be had.
    void device.lost.then(() => this.fail('The GPU was lost, or its memory ran out'));
    return (this.#device = device);
  }

  /** Work on a lost device may never settle, so it is not waited for. */
  #untilFault<T>(work: () => Promise<T>): Promise<T> {
    if (this.#fault) return Promise.reject(this.#fault);
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      work().then(resolve, reject);
    });
  }
}

/** MLC has called it `merge_state_inplace_kernel`, and now calls it `tir_attention_merge_state_kernel`. */
const MERGE_KERNEL = /\bfn \w*merge_state/;

/**
 * The kernel that joins a slice's attention to that of the earlier slices has a row of threads read one sum and
 * then overwrite it. Unless the row runs in lockstep, some read the new value, and the model seems to forget.
 * This puts a barrier before the kernel's first write. Any other shader comes back unchanged.
 */
export function withBarrier(code: string): string {
  if (!MERGE_KERNEL.test(code)) return code;
  const written = [...code.matchAll(/var<storage, read_write> (\w+)/g)].map(([, name]) => name);
  return code.replace(new RegExp(`^( +)(?:${written.join('|')})\\[.*\\] = `, 'm'), '$1storageBarrier();\n$&');
}
