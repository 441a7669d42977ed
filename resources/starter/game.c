// A starter game, written by Filma and yours to change. Shoot the enemies, and do not touch them.
#include "engine.h"
#include "machine.h"

#include <stdbool.h>
#include <string.h>

#define FRAMES 2 // for each move, which makes 25 moves a second
#define LIVES 3

// The actors stay in this part of the screen, below the score.
#define TOP {{top_line}}
#define BOTTOM {{bottom}}
#define RIGHT {{right}}

#define TILE {{tile}} // the shorter side of a tile
static uint8_t wall = {{wall}}; // the flags of the tiles that stop an actor

typedef struct {
    uint8_t sprite, first, last, pause; // It shows each of these phases for `pause` moves.
    int16_t x, y;                       // of its body's top left corner
    int8_t dx, dy;                      // its step
    uint8_t width, height;              // of its body
    int16_t origin_x, origin_y;         // from that corner to the sprite's origin
    uint8_t phase, moves, facing;
    bool alive;
} Actor;

// The enemies, then the shot, then the hero. Each has the engine's slot of the same number.
static const Actor cast[] = {
{{cast}}
};

#define ACTORS (sizeof cast / sizeof *cast)
#define ENEMIES (ACTORS - 2)
#define SHOT (ACTORS - 2)
#define HERO (ACTORS - 1)

static Actor actors[ACTORS];
static uint16_t score;
static uint8_t lives, enemies_left;

static void print_number(uint8_t column, uint16_t number, uint8_t digits)
{
    char text[6];
    for (text[digits] = 0; digits; number /= 10) text[--digits] = '0' + number % 10;
    print(column, text);
}

static void show_score(void)
{
    print_number(6, score, 4);
    print_number(17, lives, 1);
}

// Puts an actor at its start.
static void enter(uint8_t slot)
{
    Actor *actor = actors + slot;
    memcpy(actor, cast + slot, sizeof *actor);
    actor->phase = actor->first;
    actor->alive = true;
}

static void leave(uint8_t slot)
{
    actors[slot].alive = false;
    engine_hide(slot);
}

// Looks at a point in each tile, from (x, y) to `across` pixels right of it or `down` lines below it.
static bool meets_wall(int16_t x, int16_t y, int16_t across, int16_t down)
{
    if (!wall) return false;
    for (; across > 0 || down > 0; across -= TILE, down -= TILE)
        if (engine_flags(across > 0 ? x + across : x, down > 0 ? y + down : y) & wall) return true;
    return engine_flags(x, y) & wall;
}

// These two take a step, or return false if an edge or a wall is in the way.
static bool step_across(Actor *actor, int8_t dx)
{
    const int16_t front = actor->x + dx + (dx > 0 ? actor->width - 1 : 0);
    if (dx == 0) return true;
    actor->facing = dx < 0 ? engine_left : 0;
    if (front < 0 || front >= RIGHT || meets_wall(front, actor->y, 0, actor->height - 1)) return false;
    actor->x += dx;
    return true;
}

static bool step_down(Actor *actor, int8_t dy)
{
    const int16_t front = actor->y + dy + (dy > 0 ? actor->height - 1 : 0);
    if (dy == 0) return true;
    if (front < TOP || front >= BOTTOM || meets_wall(actor->x, front, actor->width - 1, 0)) return false;
    actor->y += dy;
    return true;
}

static void animate(Actor *actor)
{
    if (++actor->moves < actor->pause) return;
    actor->moves = 0;
    actor->phase = actor->phase == actor->last ? actor->first : actor->phase + 1;
}

static void move_enemy(Actor *enemy)
{
    if (!step_across(enemy, enemy->dx)) enemy->dx = -enemy->dx;
    if (!step_down(enemy, enemy->dy)) enemy->dy = -enemy->dy;
    animate(enemy);
}

static void move_hero(Actor *hero, uint8_t keys)
{
    if (keys & KEY_RIGHT) step_across(hero, hero->dx);
    if (keys & KEY_LEFT) step_across(hero, -hero->dx);
    if (keys & KEY_DOWN) step_down(hero, hero->dy);
    if (keys & KEY_UP) step_down(hero, -hero->dy);
    if (keys & ~KEY_FIRE) animate(hero);
}

// The shot leaves the middle of the hero, the way that the hero faces.
static void move_shot(Actor *shot, const Actor *hero, uint8_t keys)
{
    if (shot->alive) {
        animate(shot);
        if (!step_across(shot, shot->dx)) leave(SHOT);
    } else if (keys & KEY_FIRE) {
        enter(SHOT);
        shot->x = hero->x + (hero->width - shot->width) / 2;
        shot->y = hero->y + (hero->height - shot->height) / 2;
        shot->facing = hero->facing;
        if (shot->facing) shot->dx = -shot->dx;
    }
}

// Removes the enemy that this slot touches, if there is one. The engine names the lowest slot, so enemies come first.
static bool kills_enemy(uint8_t slot)
{
    const uint8_t other = engine_hit(slot);
    if (other == engine_none || other == SHOT || other == HERO) return false;
    leave(other);
    enemies_left--;
    return true;
}

static void play_move(void)
{
    const uint8_t keys = read_keys();
    move_hero(actors + HERO, keys);
    move_shot(actors + SHOT, actors + HERO, keys);
    Actor *actor = actors;
    for (uint8_t slot = 0; slot < ACTORS; slot++, actor++) {
        if (!actor->alive) continue;
        if (slot < ENEMIES) move_enemy(actor);
        engine_put(slot, actor->sprite, actor->phase + actor->facing, actor->x + actor->origin_x,
                   actor->y + actor->origin_y);
    }
    wait_frames(FRAMES);
    engine_draw();

    if (kills_enemy(SHOT)) {
        leave(SHOT);
        score += 10;
        show_score();
    }
    if (kills_enemy(HERO)) {
        lives--;
        show_score();
        wait_frames(40);
        enter(HERO);
    }
}

static void play_game(void)
{
    engine_start_at({{scene_name}}, {{across}}, {{down}}); // the scene, and which of its screens across and down
    print(0, "SCORE      LIVES ");
    score = enemies_left = 0;
    lives = LIVES;
    show_score();
    leave(SHOT);
    enter(HERO);
    while (lives) {
        if (enemies_left == 0) // a new wave
            while (enemies_left < ENEMIES) enter(enemies_left++);
        play_move();
    }
    print(11, "THE END");
    wait_frames(40);
    while (!(read_keys() & KEY_FIRE)) {}
}

void main(void)
{
    start_machine();
    engine_setup({{scene_name}});
    for (;;) play_game();
}
