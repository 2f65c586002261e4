// The usual accepted solutions, for the whole-process comparison: textbook PROBLEM < input
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
int rows, cols;
vector<string> grid;

bool inside(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }

vector<Cell> all(char letter) {
    vector<Cell> cells;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (grid[row][col] == letter) cells.push_back({row, col});
    return cells;
}

vector<int> distances(Cell source, char wall) {
    vector<int> distance(rows * cols, INT_MAX);
    queue<Cell> frontier({source});
    distance[source.first * cols + source.second] = 0;
    for (; !frontier.empty(); frontier.pop()) {
        auto [row, col] = frontier.front();
        for (int dir = 0; dir < 4; dir++) {
            int r = row + DOWN[dir], c = col + RIGHT[dir];
            if (!inside(r, c) || grid[r][c] == wall || distance[r * cols + c] != INT_MAX) continue;
            distance[r * cols + c] = distance[row * cols + col] + 1;
            frontier.push({r, c});
        }
    }
    return distance;
}

void gifts() {
    auto [row, col] = all('H')[0];
    auto people = all('P');
    int best = 0;
    for (Cell exit : all('#')) {
        auto distance = distances(exit, 'X');
        int hers = distance[row * cols + col], count = 0;
        for (auto [r, c] : people) count += distance[r * cols + c] <= hers;
        if (hers != INT_MAX) best = max(best, count);
    }
    cout << best << '\n';
}

void trash() {
    vector<char> beside(rows * cols), seen(rows * cols);
    for (auto [row, col] : all('g'))
        for (int dir = 0; dir < 4; dir++) {
            int r = row + DOWN[dir], c = col + RIGHT[dir];
            if (inside(r, c) && grid[r][c] == '.') beside[r * cols + c] = 1;
        }
    using State = tuple<int, int, int, int>;
    priority_queue<State, vector<State>, greater<State>> heap;
    Cell start = all('S')[0];
    heap.push({0, 0, start.first, start.second});
    while (true) {
        auto [crossed, passed, row, col] = heap.top();
        heap.pop();
        if (grid[row][col] == 'F') {
            cout << crossed << ' ' << passed << '\n';
            return;
        }
        for (int dir = 0; dir < 4; dir++) {
            int r = row + DOWN[dir], c = col + RIGHT[dir];
            if (!inside(r, c) || seen[r * cols + c]) continue;
            seen[r * cols + c] = 1;
            heap.push({crossed + (grid[r][c] == 'g'), passed + beside[r * cols + c], r, c});
        }
    }
}

void ghosts() {
    auto [row, col] = all('D')[0];
    int nearest = INT_MAX;
    for (auto [r, c] : all('G')) nearest = min(nearest, abs(r - row) + abs(c - col));
    cout << (distances(all('N')[0], '#')[row * cols + col] < nearest ? "Yes" : "No") << '\n';
}

int main(int, char** args) {
    ios::sync_with_stdio(false);
    cin >> rows >> cols;
    grid.resize(rows);
    for (auto& row : grid) cin >> row;
    string problem = args[1];
    problem == "gifts" ? gifts() : problem == "trash" ? trash() : ghosts();
}
