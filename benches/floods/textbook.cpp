// Regions and spreading as a textbook has them: a queue of cells, and a mark or a distance for each.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
int rows, cols, cells[1000][1000], dist[1000][1000];
queue<pair<int, int>> frontier;

void read_numbers() {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) cin >> cells[row][col];
}

void add(int row, int col, int steps) {
    dist[row][col] = steps;
    frontier.push({row, col});
}

// Spreads over the cells that hold `floor`, and returns how many it has taken from the queue.
int spread(int floor) {
    int count = 0;
    for (; !frontier.empty(); frontier.pop(), count++) {
        auto [row, col] = frontier.front();
        for (int move = 0; move < 4; move++) {
            int y = row + DOWN[move], x = col + RIGHT[move];
            bool is_inside = y >= 0 && x >= 0 && y < rows && x < cols;
            if (is_inside && cells[y][x] == floor && dist[y][x] < 0) add(y, x, dist[row][col] + 1);
        }
    }
    return count;
}

void spread_from(int source, int floor) {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (cells[row][col] == source) add(row, col, 0);
    spread(floor);
}

// The number of regions of 1, and the size of the largest.
pair<int, int> regions() {
    int count = 0, largest = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (cells[row][col] == 1 && dist[row][col] < 0) {
                add(row, col, 0);
                count++;
                largest = max(largest, spread(1));
            }
    return {count, largest};
}

int last_day() {
    int last = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            if (cells[row][col] == 0 && dist[row][col] < 0) return -1;
            last = max(last, dist[row][col]);
        }
    return last;
}

int main(int, char** args) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string id = args[1];
    cin >> rows >> cols;
    if (id == "boj-7576") swap(rows, cols);
    for (int row = 0; row < rows; row++) fill_n(dist[row], cols, -1);
    if (id == "cses-1192") {
        for (int row = 0; row < rows; row++) {
            string line;
            cin >> line;
            for (int col = 0; col < cols; col++) cells[row][col] = line[col] == '.';
        }
        cout << regions().first << '\n';
        return 0;
    }
    read_numbers();
    if (id == "boj-1926") {
        auto [count, largest] = regions();
        cout << count << '\n' << largest << '\n';
    } else if (id == "boj-7576") {
        spread_from(1, 0);
        cout << last_day() << '\n';
    } else {
        spread_from(2, 1);
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                cout << (cells[row][col] == 0 ? 0 : dist[row][col]) << (col + 1 < cols ? ' ' : '\n');
    }
}
