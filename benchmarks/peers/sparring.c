/* A conventional PiFroG engine to spar with: a hand-set evaluation, a transposition table, null moves,
   history, reductions and quiescence. It shares no code with Frogpond's. One search runs at a time. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { EMPTY = 0, PIG = 8, FROG = 16, WALL = 24, KIND = 24 }; /* A cell is one of these plus a facing. */
enum { WIN = 30000, DECIDED = 29000, MAX_PLY = 100, CELLS = 16 * 11, TABLE = 1 << 20 };
enum { ROTATE = 1, STEP = 2, CAPTURE = 3 }; /* A move is kind << 11 | cell << 3 | direction. */
static const int STEPS[8] = {16, 17, 1, -15, -16, -17, -1, 15};

typedef struct {
    uint8_t cells[CELLS], where[2][8];
    int count[2], home[2], worth[2], side, quiet;
    uint64_t key;
} Board;
typedef struct { uint32_t check; int16_t score; uint16_t move; int8_t depth, bound; } Entry;

static Entry table[TABLE];
static uint64_t keys[CELLS][24], path[1024 + MAX_PLY];
static int goal[2][CELLS], worth[CELLS][24], history[2][3 << 11], killers[MAX_PLY];
static int beaten[2], home_to_win[2], needs_gap, max_jumps, quiet_limit, draw_score[2], base, stopped, root_move, finished;
static long long nodes;
static double deadline;

static double now(void) {
    struct timespec moment;
    clock_gettime(CLOCK_MONOTONIC, &moment);
    return moment.tv_sec + moment.tv_nsec / 1e9;
}

static int cell_of(int square) { return 16 * (square % 7 + 2) + square / 7 + 2; }

static void put(Board *b, int side, int cell, int direction) {
    int piece = (PIG << side) + direction;
    b->cells[cell] = piece;
    b->where[side][b->count[side]++] = cell;
    b->home[side] += goal[side][cell];
    b->worth[side] += worth[cell][piece];
    b->key ^= keys[cell][piece];
}

static void lift(Board *b, int side, int cell) {
    int piece = b->cells[cell], index = 0;
    while (b->where[side][index] != cell) index++;
    b->where[side][index] = b->where[side][--b->count[side]];
    b->home[side] -= goal[side][cell];
    b->worth[side] -= worth[cell][piece];
    b->key ^= keys[cell][piece];
    b->cells[cell] = EMPTY;
}

static void play(Board *b, int move) {
    int kind = move >> 11, cell = move >> 3 & 255, step = STEPS[move & 7], side = b->side;
    if (move) {
        lift(b, side, cell);
        if (kind == STEP) cell += step;
        for (int taken = STEP; taken < kind; taken++, cell += side ? 2 * step : step) lift(b, !side, cell + step);
        put(b, side, cell, move & 7);
    }
    b->quiet = kind >= CAPTURE ? 0 : b->quiet + 1;
    b->side = !side;
    b->key = ~b->key;
}

static int captures(const Board *b, int side, int cell, int step) {
    const uint8_t *at = b->cells + cell;
    if (!side) {
        int behind = at[2 * step] & KIND;
        return (at[step] & KIND) == FROG && behind != FROG && !(needs_gap && behind == PIG);
    }
    int jumps = 0;
    for (; jumps < max_jumps && (at[step] & KIND) == PIG && !at[2 * step]; at += 2 * step) jumps++;
    return jumps;
}

/* Each move has its priority above bit 16. With `forcing`, only captures and steps onto a home square. */
static int generate(const Board *b, int *moves, int forcing) {
    int count = 0, side = b->side;
    for (int index = 0; index < b->count[side]; index++) {
        int cell = b->where[side][index], facing = b->cells[cell] & 7, ahead = cell + STEPS[facing];
        for (int taken = captures(b, side, cell, STEPS[facing]); taken; taken--)
            moves[count++] = (20000 + taken) << 16 | (STEP + taken) << 11 | cell << 3 | facing;
        for (int direction = 0; direction < 8; direction++) {
            int steps = direction == facing, move = (steps ? STEP : ROTATE) << 11 | cell << 3 | direction;
            if (steps && b->cells[ahead]) continue;
            if (forcing && !(steps && goal[side][ahead] && !goal[side][cell])) continue;
            int bonus = steps ? 3000 : captures(b, side, cell, STEPS[direction]) ? 4000 : 0;
            if (b->cells[cell + STEPS[direction]] == WALL) bonus = -8000;
            moves[count++] = (history[side][move] + bonus) * 65536 | move;
        }
    }
    return count;
}

static int strength(const Board *b, int side) {
    return b->worth[side] + 30 * b->home[side] + 70 * (b->home[side] + 1 == home_to_win[side]);
}

static int evaluate(const Board *b) { return strength(b, b->side) - strength(b, !b->side) + 5; }

static int search(const Board *b, int ply, int depth, int alpha, int beta, int may_pass) {
    int side = b->side, principal = beta - alpha > 1;
    if (!(++nodes & 1023) && finished && now() > deadline) stopped = 1;
    if (b->count[side] <= beaten[side] || b->home[!side] >= home_to_win[!side]) return ply - WIN;
    path[base + ply] = b->key;
    if (ply && b->quiet >= quiet_limit) return draw_score[side];
    for (int back = 4; ply && depth >= 0 && back <= b->quiet && back <= base + ply; back += 2)
        if (path[base + ply - back] == b->key) return draw_score[side];

    int standing = evaluate(b), best = -WIN, best_move = 0, floor = alpha, hint = 0;
    Entry *entry = table + (b->key & (TABLE - 1));
    if (depth <= 0 || ply >= MAX_PLY - 1) {
        if (standing >= beta || ply >= MAX_PLY - 1) return standing;
        best = standing;
        if (best > alpha) alpha = best;
    } else {
        if (entry->check == b->key >> 32) {
            int score = entry->score + (entry->score > DECIDED ? -ply : entry->score < -DECIDED ? ply : 0);
            if (!principal && entry->depth >= depth && entry->bound & (score >= beta ? 1 : 2)) return score;
            hint = entry->move;
        }
        if (may_pass && !principal && depth > 1 && standing >= beta && beta > -DECIDED) {
            Board child = *b;
            play(&child, 0);
            if (-search(&child, ply + 1, depth - 3 - depth / 6, -beta, 1 - beta, 0) >= beta) return beta;
        }
    }

    int moves[80], count = generate(b, moves, depth <= 0);
    for (int index = 0; depth > 0 && index < count; index++) {
        int move = moves[index] & 0xFFFF;
        if (move == hint || move == killers[ply]) moves[index] = (move == hint ? 30000 : 19000) << 16 | move;
    }
    for (int tried = 0; tried < count; tried++) {
        if (ply && depth > 0 && depth <= 3 && tried >= 8 + 4 * depth * depth && best > -DECIDED) break;
        int pick = tried;
        for (int index = tried + 1; index < count; index++) pick = moves[index] > moves[pick] ? index : pick;
        int move = moves[pick] & 0xFFFF, kind = move >> 11, reduction = 0, score = alpha + 1;
        moves[pick] = moves[tried];
        moves[tried] = move;
        Board child = *b;
        play(&child, move);
        if (depth > 2 && tried > 2 && kind < CAPTURE) reduction = 1 + (kind == ROTATE && tried > 8) + (tried > 20);
        if (tried && depth > 0) score = -search(&child, ply + 1, depth - 1 - reduction, -alpha - 1, -alpha, 1);
        if (score > alpha && (!tried || depth <= 0 || reduction || principal))
            score = -search(&child, ply + 1, depth - 1, -beta, -alpha, 1);
        if (stopped) return 0;
        if (score > best) best = score;
        if (score <= alpha) continue;
        alpha = score;
        best_move = move;
        if (!ply) root_move = move;
        if (score < beta) continue;
        for (int index = 0; depth > 0 && kind < CAPTURE && index <= tried; index++) {
            if (moves[index] >> 11 >= CAPTURE) continue;
            int *count_of = &history[side][moves[index]], bonus = depth > 10 ? 1600 : 16 * depth * depth;
            *count_of += (index == tried ? bonus : -bonus) - *count_of * bonus / 6000;
            killers[ply] = move;
        }
        break;
    }
    if (depth > 0) {
        int stored = best + (best > DECIDED ? ply : best < -DECIDED ? -ply : 0);
        int bound = best >= beta ? 1 : best > floor ? 3 : 2;
        *entry = (Entry){b->key >> 32, stored, best_move ? best_move : hint, depth, bound};
    }
    return best;
}

static int way_left(const uint8_t *goals, int side, int cell) {
    int least = 6;
    for (int square = 0; square < 49; square++) {
        int files = abs(cell % 16 - 2 - square / 7), ranks = abs(cell / 16 - 2 - square % 7);
        if (goals[square] >> side & 1 && files < least && ranks < least) least = files > ranks ? files : ranks;
    }
    return least;
}

/* `goals` has 1 for a waterlily and 2 for a puddle. Squares run a1, a2 and so on to g7. `targets` has how many
   pieces each side has left when it is beaten, and then how many each needs on the other's home squares. */
void new_game(const uint8_t *goals, const uint8_t *targets, int gap, int jumps, int limit, int frogs_win_draws) {
    static const int ADVANCEMENT[7] = {0, 4, 9, 15, 22, 31, 40};
    uint64_t seed = 1;
    needs_gap = gap, max_jumps = jumps, quiet_limit = limit;
    for (int side = 0; side < 2; side++) beaten[side] = targets[side], home_to_win[side] = targets[2 + side];
    draw_score[1] = 1000 * frogs_win_draws, draw_score[0] = -draw_score[1];
    memset(table, 0, sizeof table);
    memset(history, 0, sizeof history);
    for (int square = 0; square < 49; square++)
        for (int piece = PIG; piece < WALL; piece++) {
            int side = piece >= FROG, cell = cell_of(square), step = STEPS[piece & 7];
            int way = way_left(goals, side, cell), onward = way_left(goals, side, cell + step) < way;
            goal[side][cell] = goals[square] >> side & 1;
            worth[cell][piece] = 100 + ADVANCEMENT[6 - way] + 4 * onward + 3 - abs(square / 7 - 3);
            seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
            keys[cell][piece] = seed * 0x9E3779B97F4A7C15u;
        }
}

/* `boards` has 49 cells for each position since the last capture. Gives kind << 9 | square << 3 | direction. */
int choose(const uint8_t *boards, int count, int side, int quiet, double seconds, long long *report) {
    Board b = {0};
    deadline = now() + seconds;
    for (base = 0; base < count; base++, boards += 49) {
        b = (Board){.side = side, .quiet = quiet, .key = (side ^ (count - 1 - base)) & 1 ? ~0ull : 0};
        memset(b.cells, WALL, CELLS);
        for (int square = 0; square < 49; square++) {
            b.cells[cell_of(square)] = EMPTY;
            if (boards[square]) put(&b, boards[square] >= FROG, cell_of(square), boards[square] & 7);
        }
        path[base] = b.key;
    }
    base--;
    nodes = stopped = finished = 0;
    while (finished < 60) {
        int score = search(&b, 0, finished + 1, -WIN, WIN, 0);
        if (stopped || ++finished > WIN - abs(score) + 2) break;
    }
    report[0] = nodes, report[1] = finished;
    int cell = root_move >> 3 & 255;
    return (root_move >> 11) << 9 | (7 * (cell % 16 - 2) + cell / 16 - 2) << 3 | (root_move & 7);
}
