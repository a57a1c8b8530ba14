import { atom } from "nanostores";
import { saved } from "../../api/saved.ts";

export const $muted = saved("muted");

/** Null until the first click or tap: browsers allow no sound before one. */
export const $audio = atom<AudioContext | null>(null);

/** Pitches in hertz. They differ, so that staff can tell them apart from across the room. */
const TUNES = { order: [659, 831, 988, 1319], attention: [988, 740] };

export type Tune = keyof typeof TUNES;

export function allowSound(): void {
  const audio = $audio.get() ?? new AudioContext();
  // A tablet suspends it again whenever it sleeps.
  void audio.resume();
  $audio.set(audio);
}

export function chime(tune: Tune): void {
  const audio = $audio.get();
  if (!audio || $muted.get()) return;
  void audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * 0.16;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}
