// A ball game against the chip, in the serial monitor at 9,600 baud. To change the rules, run
//
//     plywise export balls --takes 1,3,4 --name toy > toy.h
#include "toy.h"

const uint8_t SKILL = 80;
uint32_t pile, yours, mine;

void newGame() {
  pile = 21;
  yours = mine = 0;
  Serial.println(F("Take 1, 3 or 4 balls. Who ends with an odd count wins."));
}

void showPile() {
  Serial.print(F("The pile has "));
  Serial.println(pile);
}

void setup() {
  Serial.begin(9600);
  newGame();
  showPile();
}

void loop() {
  if (!isDigit(Serial.peek())) {
    if (Serial.available() > 0 && !isDigit(Serial.peek())) {
      Serial.read();
    }
    return;
  }
  const uint32_t take = Serial.parseInt();
  if (!toy_is_legal(pile, take)) {
    Serial.println(F("You cannot take that many."));
    return;
  }
  pile -= take;
  yours += take;

  // The moment of a person's entry is as good as a die.
  randomSeed(micros());
  const uint16_t reply = toy_choose(pile, mine, yours, SKILL, random(INT32_MAX));
  if (reply != 0) {
    pile -= reply;
    mine += reply;
    Serial.print(F("I take "));
    Serial.println(reply);
  }
  if (reply == 0 || toy_best(pile, yours, mine) == 0) {
    const int8_t result = reply == 0 ? -toy_value(pile, mine, yours) : toy_value(pile, yours, mine);
    Serial.println(result > 0 ? F("You win!") : result < 0 ? F("You lose.") : F("Draw."));
    newGame();
  }
  showPile();
}
