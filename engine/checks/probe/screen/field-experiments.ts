import type { XY } from '../../../game';
import type { Picture } from '../../shared';
import { Frame } from '../frame';
import { pictureFrom } from './colours';
import type { GameInput } from './driver';
import type { Experiments } from './experiments';
import type { MeasuredField } from './find-field';
import type { Palette } from './reading';

/** Experiments on a game whose field has been found. They return pictures in place of colours. */
export class FieldExperiments {
  readonly frame: Frame;

  constructor(
    readonly lab: Experiments,
    readonly field: MeasuredField,
    private readonly palette: Palette,
  ) {
    this.frame = new Frame(field.lattice.columns, field.lattice.rows);
  }

  async pictures(lead: readonly GameInput[], inputs: readonly GameInput[], seed = 0): Promise<Picture[]> {
    const { lattice } = this.field;
    const shots = await this.lab.record(lattice, lead, inputs, { seed });
    return shots.map((colours) => pictureFrom(lattice, this.palette, colours));
  }

  /** The tiles on the field after each input. The inputs begin with the piece in mid-air. */
  async tiles(inputs: readonly GameInput[], seed = 0): Promise<XY[][]> {
    return (await this.pictures(this.field.inAir, inputs, seed)).map((picture) => this.frame.minus(picture));
  }
}
