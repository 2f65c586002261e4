// The queues that LeetCode gives JavaScript, with their usual methods.
class Deque {
  constructor(items = []) {
    this.items = new Map([...items].entries());
    this.first = 0;
  }
  static fromArray(items) { return new this(items); }
  size() { return this.items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.isEmpty() ? null : this.items.get(this.first); }
  back() { return this.isEmpty() ? null : this.items.get(this.first + this.size() - 1); }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.items.get(this.first + index)); }
  pushFront(item) { this.items.set(--this.first, item); return this; }
  pushBack(item) { this.items.set(this.first + this.size(), item); return this; }
  popFront() { const item = this.front(); this.items.delete(this.first++); return item; }
  popBack() { const item = this.back(); this.items.delete(this.first + this.size() - 1); return item; }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  push(item) { return this.pushBack(item); }
  pop() { return this.popFront(); }
}

class PriorityQueue {
  constructor(compare, items = []) {
    this.compare = compare.compare || compare;
    this.heap = [];
    items.forEach((item) => this.enqueue(item));
  }
  size() { return this.heap.length; }
  isEmpty() { return this.size() === 0; }
  front() { return this.isEmpty() ? null : this.heap[0]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  enqueue(item) {
    let place = this.heap.length;
    while (place > 0 && this.compare(this.heap[(place - 1) >> 1], item) > 0) {
      this.heap[place] = this.heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    this.heap[place] = item;
    return this;
  }
  dequeue() {
    const [first, last, heap] = [this.front(), this.heap.pop(), this.heap];
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.compare(last, heap[child]) > 0)) break;
      heap[place] = heap[child];
      place = child;
    }
    if (heap.length > 0) heap[place] = last;
    return first;
  }
}

const byKey = (sign) =>
  class extends PriorityQueue {
    constructor(key = (item) => item) {
      super(key.compare || ((one, other) => sign * (key(one) - key(other))));
    }
  };

module.exports = { Deque, Queue, PriorityQueue, MinPriorityQueue: byKey(1), MaxPriorityQueue: byKey(-1) };
