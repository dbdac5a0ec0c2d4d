// On the audio thread: averages the microphone down to the detector's rate, as 16-bit samples.

const RATE = 16000;
const SAMPLES_AT_A_TIME = 320;

class Samples extends AudioWorkletProcessor {
  piece = new Int16Array(SAMPLES_AT_A_TIME);
  filled = 0;
  sum = 0;
  count = 0;
  phase = 0;

  /** @param {Float32Array[][]} inputs */
  process([[channel]]) {
    for (const value of channel ?? []) {
      this.sum += value;
      this.count++;
      this.phase += RATE;
      if (this.phase < sampleRate) continue;
      const mean = Math.max(-1, Math.min(this.sum / this.count, 1));
      // A headset may give fewer samples than are wanted, and each is then repeated.
      for (; this.phase >= sampleRate; this.phase -= sampleRate) this.add(32767 * mean);
      this.sum = this.count = 0;
    }
    return true;
  }

  /** @param {number} sample */
  add(sample) {
    this.piece[this.filled++] = sample;
    if (this.filled < SAMPLES_AT_A_TIME) return;
    this.port.postMessage(this.piece.buffer);
    this.filled = 0;
  }
}

registerProcessor("samples", Samples);
