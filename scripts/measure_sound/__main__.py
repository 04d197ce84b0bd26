"""Measure the sound files and the way they are played.

files     peak, loudness, offset, ends or seam, and balance of every file in assets/sounds
codec     format, bit rate, decoding time, length and seam of each loop, before and after smoothing
tempo     how near each beat of the Defenders' music lands at other tempos, and what that costs
trials    how far each beat of the Trials' music starts from the grid, from 100 to 180 bpm
strikes   peak and loudness of the Mine's music with ten strikes a second over it, through the mixer
night     the same for the Outpost's ninth night, played by a bot, and how many effects are heard
rounds    the same for the third round and the last, played by the expert and by the casual bot
device    play a round through OpenAL Soft's wave writer and measure what came out (Linux)
pictures  write contact sheets of every file's spectrogram into the given directory
"""

import argparse
from pathlib import Path

from scripts.measure_sound import device, files, levels, timing

TABLES = {
    "files": files.print_file_table,
    "codec": files.print_codec_table,
    "tempo": timing.print_tempo_table,
    "trials": timing.print_trials_table,
    "strikes": levels.print_strike_table,
    "night": levels.print_night_table,
    "rounds": levels.print_round_table,
    "device": device.print_device_table,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=[*TABLES, "pictures"])
    parser.add_argument("output_directory", type=Path, nargs="?", default=Path("screenshots/sounds"))
    arguments = parser.parse_args()
    if arguments.what == "pictures":
        files.write_spectrograms(arguments.output_directory)
    else:
        TABLES[arguments.what]()


if __name__ == "__main__":
    main()
