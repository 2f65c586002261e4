// The usual accepted solutions of the catalog's problems: textbook ID < input
#include <algorithm>
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
int rows, cols;
string grid[1000];
int steps[1000][1000], fire[1000][1000], cost[200][200];
bool seen[1000][1000][11], seen_jumping[200][200][31];
char came_by[1000][1000];

bool inside(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }

void read_rows() {
    for (int row = 0; row < rows; row++) cin >> grid[row];
}

void read_numbers() {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) cin >> cost[row][col];
}

int break_walls(int budget) {
    queue<tuple<int, int, int, int>> frontier({{0, 0, 0, 1}});
    seen[0][0][0] = true;
    for (; !frontier.empty(); frontier.pop()) {
        auto [row, col, spent, cells] = frontier.front();
        if (row == rows - 1 && col == cols - 1) return cells;
        for (int move = 0; move < 4; move++) {
            int y = row + DOWN[move], x = col + RIGHT[move];
            if (!inside(y, x)) continue;
            int after = spent + (grid[y][x] == '1');
            if (after > budget || seen[y][x][after]) continue;
            seen[y][x][after] = true;
            frontier.push({y, x, after, cells + 1});
        }
    }
    return -1;
}

int jump(int budget) {
    queue<tuple<int, int, int, int>> frontier({{0, 0, 0, 0}});
    seen_jumping[0][0][0] = true;
    for (; !frontier.empty(); frontier.pop()) {
        auto [row, col, spent, moves] = frontier.front();
        if (row == rows - 1 && col == cols - 1) return moves;
        for (int move = 0; move < (spent < budget ? 12 : 4); move++) {
            int y = row + DOWN[move], x = col + RIGHT[move], after = spent + (move >= 4);
            if (!inside(y, x) || cost[y][x] || seen_jumping[y][x][after]) continue;
            seen_jumping[y][x][after] = true;
            frontier.push({y, x, after, moves + 1});
        }
    }
    return -1;
}

// Distances count from 1, and 0 is unreached. Returns the first cell for which `is_goal` holds.
template <class Goal>
pair<int, int> spread(char source, int distance[][1000], Goal is_goal) {
    queue<pair<int, int>> frontier;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (grid[row][col] == source) distance[row][col] = 1, frontier.push({row, col});
    for (; !frontier.empty(); frontier.pop()) {
        auto [row, col] = frontier.front();
        if (is_goal(row, col)) return {row, col};
        for (int move = 0; move < 4; move++) {
            int y = row + DOWN[move], x = col + RIGHT[move];
            if (!inside(y, x) || grid[y][x] == '#' || distance[y][x]) continue;
            if (source == 'J' && fire[y][x] && fire[y][x] <= distance[row][col] + 1) continue;
            distance[y][x] = distance[row][col] + 1;
            if (source == 'A') came_by[y][x] = move;
            frontier.push({y, x});
        }
    }
    return {-1, -1};
}

void labyrinth() {
    auto [row, col] = spread('A', steps, [](int row, int col) { return grid[row][col] == 'B'; });
    if (row < 0) return void(cout << "NO\n");
    string route;
    while (grid[row][col] != 'A') {
        int move = came_by[row][col];
        route += "UDLR"[move];
        row -= DOWN[move], col -= RIGHT[move];
    }
    reverse(route.begin(), route.end());
    cout << "YES\n" << route.size() << '\n' << route << '\n';
}

void escape() {
    spread('F', fire, [](int, int) { return false; });
    auto on_border = [](int row, int col) { return !inside(row - 1, col - 1) || !inside(row + 1, col + 1); };
    auto [row, col] = spread('J', steps, on_border);
    cout << (row < 0 ? "IMPOSSIBLE" : to_string(steps[row][col])) << '\n';
}

int cheapest() {
    vector<vector<int>> best(rows, vector<int>(cols, INT_MAX));
    priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> frontier;
    frontier.push({best[0][0] = cost[0][0], 0, 0});
    while (!frontier.empty()) {
        auto [paid, row, col] = frontier.top();
        frontier.pop();
        if (paid > best[row][col]) continue;
        for (int move = 0; move < 4; move++) {
            int y = row + DOWN[move], x = col + RIGHT[move];
            if (inside(y, x) && paid + cost[y][x] < best[y][x]) frontier.push({best[y][x] = paid + cost[y][x], y, x});
        }
    }
    return best[rows - 1][cols - 1];
}

int main(int, char** args) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string id = args[1];
    int budget = 1;
    if (id == "boj-4485") {
        for (int number = 1; cin >> rows && rows; number++) {
            cols = rows;
            read_numbers();
            cout << "Problem " << number << ": " << cheapest() << '\n';
        }
    } else if (id == "boj-1600") {
        cin >> budget >> cols >> rows;
        read_numbers();
        cout << jump(budget) << '\n';
    } else {
        cin >> rows >> cols;
        if (id == "boj-14442") cin >> budget;
        read_rows();
        if (id == "cses-1193") labyrinth();
        else if (id == "boj-4179") escape();
        else cout << break_walls(budget) << '\n';
    }
}
