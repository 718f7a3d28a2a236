// A ball game against the chip, in the serial monitor at 9,600 baud. To change the rules, export again:
//
//     plywise export balls --takes 1,3,4 --name toy --output toy.h
#include "toy.h"

const uint8_t SKILL = 80;
const toy_number PILE = TOY_MAX_PILE < 21 ? TOY_MAX_PILE : 21;
toy_game game;

void prompt() {
  Serial.print(F("The pile has "));
  Serial.print(toy_pile(&game));
  Serial.print(F(". Take one of:"));
  for (toy_number index = 0; toy_move(&game, index) != 0; index++) {
    Serial.print(' ');
    Serial.print(toy_move(&game, index));
  }
  Serial.println();
}

void newGame() {
  Serial.println(F("A new game. You go first."));
  toy_start(&game, PILE);
}

void setup() {
  Serial.begin(9600);
  newGame();
  prompt();
}

void loop() {
  if (Serial.available() == 0) {
    return;
  }
  if (!isDigit(Serial.peek())) {
    Serial.read();
    return;
  }
  if (!toy_play(&game, Serial.parseInt())) {
    Serial.println(F("You cannot take that many."));
    return;
  }
  // The moment of a person's entry is as good as a die.
  randomSeed(micros());
  const toy_number reply = toy_reply(&game, SKILL, random(65536));
  if (toy_play(&game, reply)) {
    Serial.print(F("I take "));
    Serial.println(reply);
  }
  if (toy_is_over(&game)) {
    const int8_t result = toy_result(&game);
    Serial.println(result > 0 ? F("You win!") : result < 0 ? F("You lose.") : F("Draw."));
    newGame();
  }
  prompt();
}
